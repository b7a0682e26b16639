package dev.tine.processor.analysis.copy;

import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Code;
import java.util.Optional;

/** One reason why the user's text cannot be copied as it is. */
interface Rewrite {
  /** What replaces the whole of this tree; empty to go on to its children. */
  Optional<Code> apply(TreePath path);
}
