package wary.cli.bench.scripts;

/**
 * One record of a data set.
 *
 * @param scene which house it is for, or empty
 * @param script VirtualHome text to be tried as it is, or empty
 */
public record ScriptCase(String id, String scene, String description, String script) {}
