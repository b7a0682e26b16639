/**
 * The conflict and scratch checks, on bytecode. Data flows one way: {@code code} reads classes,
 * {@code solver} sums up what each method does in the terms of {@code model}, with {@code library}
 * standing in for the JDK, and {@code conflict} and {@code scratch} judge the sums.
 */
@NullMarked
package dev.tine.processor.analysis.effects;

import org.jspecify.annotations.NullMarked;
