/** What the demo, the benchmarks and the tests share. The processed and plain builds meet here. */
@NullMarked
package dev.tine.samples.harness;

import org.jspecify.annotations.NullMarked;
