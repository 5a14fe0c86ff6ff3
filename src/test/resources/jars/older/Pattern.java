package com.google.re2j;

/** Stands for a bundled library of which the node has another version. */
public class Pattern {
  public static String origin() {
    return "the jar";
  }
}
