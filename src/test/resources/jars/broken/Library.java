package com.acme;

/** Is left out of the jar. */
public class Library {}
