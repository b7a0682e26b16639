package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The groups of one method.
 *
 * @param byFirstStatement in source order
 * @param ends for a group that more calls follow, why they are not in it
 * @param splitReturns each {@code return a ? b : c} with a group in one arm, and its inner {@code
 *     ?:}
 * @param whySerial why calls that are in no group are not
 */
public record Groups(
    Map<Tree, Group> byFirstStatement,
    Map<Group, String> ends,
    Set<Tree> splitReturns,
    List<String> whySerial) {}
