package dev.tine.runtime.scheduler;

/**
 * A cache line of nothing, ahead of a subclass's fields. The collector packs objects together, so
 * without it one thread's hot fields could share a line with another's.
 */
@SuppressWarnings("unused")
abstract class Padded {
  private int gap;
  private long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7;
}
