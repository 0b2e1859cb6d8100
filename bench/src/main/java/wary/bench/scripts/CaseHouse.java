package wary.bench.scripts;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wary.dsl.importers.virtualhome.TextScriptOptions;

/**
 * The house that a case runs in, before its givens, and how the case's steps are meant.
 *
 * @param graph the house's file, or null for the built-in Apartment
 */
public record CaseHouse(@Nullable Path graph, TextScriptOptions options) {}
