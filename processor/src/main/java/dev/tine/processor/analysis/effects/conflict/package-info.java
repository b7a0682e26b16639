/** Decides which steps of an annotated method may overlap. Each kind of conflict is one rule. */
@NullMarked
package dev.tine.processor.analysis.effects.conflict;

import org.jspecify.annotations.NullMarked;
