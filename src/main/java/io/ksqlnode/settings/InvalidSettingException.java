package io.ksqlnode.settings;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;

/** A key that is not known, or a value that it cannot have. The message never holds a secret. */
final class InvalidSettingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  static final String UNKNOWN = "unknown-setting";

  private final String code;
  private final String hint;

  private InvalidSettingException(String code, String message, String hint) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  static InvalidSettingException unknown(String key, String hint) {
    return new InvalidSettingException(UNKNOWN, "there is no setting " + key, hint);
  }

  static InvalidSettingException badValue(String key, String value, String expected) {
    String shown =
        Secrets.isSecret(key) ? "this value" : "'" + Secrets.withoutUserInfo(value) + "'";
    return new InvalidSettingException(
        "invalid-setting", key + " cannot be " + shown, "it must be " + expected);
  }

  Diagnostic at(Span span) {
    return Diagnostic.error(code, String.valueOf(getMessage()), span).withHint(hint);
  }
}
