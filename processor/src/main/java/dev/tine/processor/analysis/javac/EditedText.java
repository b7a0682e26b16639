package dev.tine.processor.analysis.javac;

import dev.tine.processor.plan.Escapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A user's file, and changes to it that do not overlap, at positions of the original. */
final class EditedText {
  private record Edit(int start, int end, String replacement) {}

  private final String original;
  private final List<Edit> edits = new ArrayList<>();

  EditedText(String original) {
    this.original = original;
  }

  String original() {
    return original;
  }

  void insert(int position, String text) {
    replace(position, position, text);
  }

  void replace(int start, int end, String replacement) {
    edits.add(new Edit(start, end, Escapes.beyond(original, replacement)));
  }

  /** The text from a position on, with the changes made. */
  String edited(int from) {
    edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder text = new StringBuilder();
    int at = from;
    for (Edit edit : edits) {
      if (edit.start() >= at) {
        text.append(original, at, edit.start()).append(edit.replacement());
        at = edit.end();
      }
    }
    return text.append(original, at, original.length()).toString();
  }
}
