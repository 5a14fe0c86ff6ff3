package io.ksqlnode.function;

/** One signature of a function, and the way from a call that fits it to something that runs. */
public record Overload(Signature signature, Binder binder) {
  /** See {@link Signature#parse}. */
  public Overload(String signature, Binder binder) {
    this(Signature.parse(signature), binder);
  }

  /** Checks what a signature cannot say, and prepares the call. */
  public interface Binder {
    Bound bind(Call call) throws BindException;
  }
}
