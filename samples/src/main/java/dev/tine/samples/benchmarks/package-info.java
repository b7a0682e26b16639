/** The JMH benchmarks, and the program that runs them and writes the tables and the chart. */
@NullMarked
package dev.tine.samples.benchmarks;

import org.jspecify.annotations.NullMarked;
