package dev.tine.samples;

import dev.tine.Spawnable;
import dev.tine.ThreadLocalScratch;

/** Scratch in the innermost loop: the least edit distance from a query to any word of a list. */
public final class NearestWord {
  private final String[] words;
  private final String query;

  @ThreadLocalScratch private int[] row = new int[0];

  public NearestWord(String[] words, String query) {
    this.words = words;
    this.query = query;
  }

  /** Looks from {@code lo}, inclusive, to {@code hi}, exclusive, which is at least one word. */
  @Spawnable
  public int leastDistance(int lo, int hi) {
    if (hi - lo == 1) {
      return distance(words[lo]);
    }
    int mid = (lo + hi) >>> 1;
    return Math.min(leastDistance(lo, mid), leastDistance(mid, hi));
  }

  private int distance(String word) {
    if (row.length <= word.length()) {
      row = new int[word.length() + 1];
    }
    for (int j = 0; j <= word.length(); j++) {
      row[j] = j;
    }
    for (int i = 1; i <= query.length(); i++) {
      int diagonal = i - 1;
      row[0] = i;
      for (int j = 1; j <= word.length(); j++) {
        int replaced = diagonal + (query.charAt(i - 1) == word.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[word.length()];
  }
}
