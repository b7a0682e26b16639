package dev.tine.runtime.scheduler;

/**
 * Unwinds work whose result is no longer wanted. It never reaches the caller of that work.
 *
 * <h2>Why cancellation is right</h2>
 *
 * <p>A worker's <i>scope</i> is the job that it is running. A slice must stop if its tape was
 * abandoned, if an earlier slice of its tape failed, or if its parent must. A task must stop if it
 * was cancelled or its pool was stopped. Each cause is a volatile field that never turns back.
 *
 * <ol>
 *   <li><b>Only unwanted work stops.</b> An owner reads its tape in order and throws at the first
 *       failure, so it never reads a slice that one of those causes has stopped, unless it must
 *       stop itself.
 *   <li><b>Every worker learns of it.</b> The canceller writes the cause, then each worker's
 *       volatile {@code alert}, then its {@code ask}. A worker clears {@code alert} before it reads
 *       the causes, so it sees the cause or keeps the alert. A worker that enters or leaves a scope
 *       reads the causes afresh, which covers a job that is stolen after the alert.
 *   <li><b>{@code ask} is not lost.</b> A worker that clears it fences and then reads {@code
 *       alert}, so it sees the alert or the canceller's {@code ask} lands later. The watcher
 *       repeats the alert at each beat, which also carries it into other pools.
 *   <li><b>A plain read of {@code ask} is enough.</b> It carries no data: the slow path reads
 *       {@code alert}, with acquire order on ARM too. The JIT may merge reads within one compiled
 *       body, but not across a call that it has not inlined, and it inlines a recursion only to a
 *       fixed depth. The runtime's own loops read a volatile between blocks of bounded size.
 *   <li><b>A catch does not help.</b> The alert stays set while the scope must stop, so the next
 *       annotated call or iteration throws again.
 *   <li><b>Stopped work has ended.</b> Closing a tape claims each slice or waits for its outcome,
 *       and a thief writes that outcome only after it has closed its own tapes.
 * </ol>
 */
final class Cancelled extends Error {
  private static final long serialVersionUID = 1;

  /** Made in advance, since work is also cancelled when the heap is full. It has no state. */
  @SuppressWarnings("StaticAssignmentOfThrowable")
  static final Cancelled SIGNAL = new Cancelled();

  private Cancelled() {
    super("Tine has cancelled this work", null, false, false);
  }
}
