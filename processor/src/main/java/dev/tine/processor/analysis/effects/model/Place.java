package dev.tine.processor.analysis.effects.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An object, named by the way to it. A long path keeps its start and its last link, with {@link
 * Link#ANY} between, so a recursion has finitely many places.
 *
 * @param choice the parameters that the indexes along the path are computed from
 * @param vouched whether the way leads through an {@code @Independent} field or parameter
 */
public record Place(Root root, List<Link> path, Choice choice, boolean vouched) {
  public static final Place STATICS = of(Root.Global.STATICS);
  public static final Place SCRATCH = of(Root.Global.SCRATCH);

  private static final int LONGEST_PATH = 3;

  public static Place of(Root root) {
    return new Place(root, List.of(), Choice.NONE, false);
  }

  public static Place parameter(int position) {
    return of(new Root.Parameter(position));
  }

  public boolean isFresh() {
    return root instanceof Root.Fresh;
  }

  public boolean isScratch() {
    return root == Root.Global.SCRATCH;
  }

  /** Whether the object was there before the method began, for any thread to reach. */
  public boolean isShared() {
    return !isFresh() && !isScratch();
  }

  /** Whether the path has a gap, and so stands for objects at any depth. */
  public boolean isVague() {
    return path.contains(Link.ANY);
  }

  /** Whether this names one object, rather than some element or descendant. */
  public boolean isDefinite() {
    return !isVague() && choice.inputs() == 0 && !path.contains(Link.ELEMENT);
  }

  public Place then(Link link) {
    List<Link> longer = new ArrayList<>(path);
    int gap = path.indexOf(Link.ANY);
    boolean recurs =
        link.isField()
            && path.size() > 1
            && path.stream().anyMatch(step -> step.descriptor().equals(link.descriptor()));
    if (gap >= 0) {
      longer.subList(gap + 1, longer.size()).clear();
    } else if (recurs || path.size() == LONGEST_PATH || link.equals(Link.ANY)) {
      longer.subList(Math.min(path.size(), recurs ? 1 : 2), longer.size()).clear();
      longer.add(Link.ANY);
    }
    if (!link.equals(Link.ANY)) {
      longer.add(link);
    }
    return new Place(root, List.copyOf(longer), choice, vouched);
  }

  /** The place one step back. */
  public Place holder() {
    return new Place(root, path.subList(0, path.size() - 1), choice, vouched);
  }

  /** The parameter, new object or static field that the way starts from. */
  Place origin() {
    int kept = root instanceof Root.Global ? Math.min(1, path.size()) : 0;
    return new Place(root, path.subList(0, kept), Choice.NONE, false);
  }

  public Place selectedBy(long positions) {
    return selectedBy(Choice.of(positions));
  }

  public Place selectedBy(Choice more) {
    return isFresh() ? this : new Place(root, path, choice.and(more), vouched);
  }

  /** The last field on the way, if the way ends with one. */
  public Optional<Link> field() {
    return path.isEmpty()
        ? Optional.empty()
        : Optional.of(path.get(path.size() - 1)).filter(Link::isField);
  }

  public Place vouchedIf(boolean isVouched) {
    return isVouched ? new Place(root, path, choice, true) : this;
  }

  /** The place with nothing said of how it was picked. */
  public Place plain() {
    return new Place(root, path, Choice.NONE, false);
  }

  /** Whether two paths from one root can spell the same way. */
  public boolean mayBe(Place other) {
    if (!root.equals(other.root)) {
      return false;
    } else if (!isVague() && !other.isVague()) {
      return path.equals(other.path);
    }
    return (isVague() && covers(other)) || (other.isVague() && other.covers(this));
  }

  /** Whether this is the other place or is reached through it. */
  public boolean isWithin(Place other) {
    return root.equals(other.root) && startsWith(other.beforeGap());
  }

  private boolean covers(Place other) {
    Link last = path.get(path.size() - 1);
    return other.isWithin(this)
        && (last.equals(Link.ANY)
            || (!other.path.isEmpty() && last.overlaps(other.path.get(other.path.size() - 1))));
  }

  private List<Link> beforeGap() {
    return isVague() ? path.subList(0, path.indexOf(Link.ANY)) : path;
  }

  private boolean startsWith(List<Link> start) {
    return path.size() >= start.size() && path.subList(0, start.size()).equals(start);
  }
}
