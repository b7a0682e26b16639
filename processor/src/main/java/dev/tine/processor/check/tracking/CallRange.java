package dev.tine.processor.check.tracking;

/** Stands in for the scheduler's class of this name. */
public abstract class CallRange {
  protected CallRange() {}

  protected abstract void compute(Worker worker, long index, ResultSlot result) throws Throwable;

  final Call at(long index) {
    return new Call() {
      @Override
      protected void compute(Worker worker, ResultSlot result) throws Throwable {
        CallRange.this.compute(worker, index, result);
      }
    };
  }
}
