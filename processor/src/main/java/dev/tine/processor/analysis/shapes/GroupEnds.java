package dev.tine.processor.analysis.shapes;

/** Some code cannot join a group. The message says why, for the user. */
final class GroupEnds extends Exception {
  private static final long serialVersionUID = 1;

  GroupEnds(int line, String why) {
    super("line " + line + " " + why, null, false, false);
  }
}
