/** Runs the samples beside their plain build, and prints what Tine gains. */
@NullMarked
package dev.tine.samples.demo;

import org.jspecify.annotations.NullMarked;
