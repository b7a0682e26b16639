/** The code that JMH times. Each measurement has a JVM of its own. */
@NullMarked
package dev.tine.samples.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
