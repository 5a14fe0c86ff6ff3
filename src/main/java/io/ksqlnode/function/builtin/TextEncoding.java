package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Preparer;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/** A way to write bytes as text. */
public enum TextEncoding implements Preparer.CheckedPerRow {
  HEX,
  UTF8,
  ASCII,
  BASE64;

  public static TextEncoding parse(String name) {
    return Arrays.stream(values())
        .filter(encoding -> encoding.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new FunctionException("the encoding is not hex, utf8, ascii or base64"));
  }

  /** A byte that stands for no character becomes U+FFFD. */
  Text toText(Blob blob) {
    byte[] bytes = blob.bytes();
    return Text.of(
        switch (this) {
          case HEX -> HexFormat.of().withUpperCase().formatHex(bytes);
          case UTF8 -> new String(bytes, UTF_8);
          case ASCII -> new String(bytes, US_ASCII);
          case BASE64 -> Base64.getEncoder().encodeToString(bytes);
        });
  }

  Blob toBytes(Text text) {
    try {
      return Blob.of(
          switch (this) {
            case HEX -> HexFormat.of().parseHex(hexDigits(text.toString()));
            case UTF8 -> text.bytes();
            case ASCII -> text.toString().getBytes(US_ASCII);
            case BASE64 ->
                Base64.getDecoder().decode(text.toString().replace("\r", "").replace("\n", ""));
          });
    } catch (IllegalArgumentException e) {
      throw new FunctionException("the text is not " + name().toLowerCase(Locale.ROOT));
    }
  }

  /** Unwraps {@code 0xAB}, which may lack its leading zero, and {@code X'AB'}. */
  private static String hexDigits(String text) {
    if (text.startsWith("0x")) {
      return "0".repeat(text.length() % 2) + text.substring(2);
    }
    boolean quoted =
        text.length() > 2 && text.regionMatches(true, 0, "x'", 0, 2) && text.endsWith("'");
    return quoted ? text.substring(2, text.length() - 1) : text;
  }
}
