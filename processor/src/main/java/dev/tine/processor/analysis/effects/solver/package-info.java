/** Works out each method's summary from its code and its callees' summaries. */
@NullMarked
package dev.tine.processor.analysis.effects.solver;

import org.jspecify.annotations.NullMarked;
