/** Finds the groups of calls that may overlap, and splits each into a gather and a fold. */
@NullMarked
package dev.tine.processor.analysis.shapes;

import org.jspecify.annotations.NullMarked;
