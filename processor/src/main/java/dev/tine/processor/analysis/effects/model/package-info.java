/** The words in which effects are told: places on the heap, accesses to them, and summaries. */
@NullMarked
package dev.tine.processor.analysis.effects.model;

import org.jspecify.annotations.NullMarked;
