package dev.tine.processor.property;

import java.util.List;

/**
 * What holds throughout one program.
 *
 * @param writesOwn whether calls write their own part of an array, list or tree
 * @param passesArray whether the array is a parameter, and not a field
 */
record Traits(
    Home home,
    boolean onTree,
    Failure failure,
    boolean writesOwn,
    boolean passesArray,
    Sharing sharing) {
  enum Home {
    STATIC,
    INSTANCE,
    /** Instance methods of the tree's nodes. */
    NODE
  }

  enum Failure {
    NONE,
    UNCHECKED,
    CHECKED
  }

  /** Which methods may change state that all calls share. */
  enum Sharing {
    NONE,
    OUTERMOST,
    ANY
  }

  /**
   * What later work has written when a call fails is unspecified, so a program that throws writes
   * nothing that it reads again.
   */
  static Traits roll(Dice dice) {
    Home home =
        dice.among(List.of(Home.STATIC, Home.STATIC, Home.INSTANCE, Home.INSTANCE, Home.NODE));
    boolean onTree = home == Home.NODE || dice.chance(25);
    if (dice.chance(35)) {
      Failure failure = dice.chance(50) ? Failure.CHECKED : Failure.UNCHECKED;
      return new Traits(home, onTree, failure, false, false, Sharing.NONE);
    }
    Sharing sharing = dice.among(List.of(Sharing.values()));
    return new Traits(
        home, onTree, Failure.NONE, dice.chance(55), !onTree && dice.chance(50), sharing);
  }

  boolean fails() {
    return failure != Failure.NONE;
  }

  String throwsClause() {
    return failure == Failure.CHECKED ? " throws Boom" : "";
  }
}
