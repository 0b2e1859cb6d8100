package wary.dsl.syntax;

import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.text.Span;

/** A stretch that was set aside for its error, and the keyword and name it begins with, if any. */
public record BrokenDeclaration(String keyword, String name, Span span, Diagnostic error) {}
