package wary.cli.mcp;

import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceSpecification;
import io.modelcontextprotocol.spec.McpSchema.ReadResourceResult;
import io.modelcontextprotocol.spec.McpSchema.Resource;
import io.modelcontextprotocol.spec.McpSchema.TextResourceContents;
import java.util.List;
import wary.cli.mcp.ToolDefinition.Effect;
import wary.dsl.document.Builtins;
import wary.runtime.text.BundledText;

/** The language in a few pages. It is a resource, and a tool too, as many clients hide those. */
final class LanguageReference {
  private static final String URI = "wary://reference";
  private static final String TITLE = "The Wary language";
  private static final String MARKDOWN = "text/markdown";

  static final ToolDefinition TOOL =
      new ToolDefinition(
          "reference",
          TITLE,
          """
          Returns the reference of the Wary language, with a checked example of each kind of \
          declaration: scripts, scenarios with safety rules, plans, paths and houses. Read it once, \
          before you write any Wary.""",
          Effect.NONE,
          List.of(),
          call -> new ToolReply(null, List.of(text()), false));

  private LanguageReference() {}

  static SyncResourceSpecification resource() {
    return new SyncResourceSpecification(
        Resource.builder(URI, "reference")
            .title(TITLE)
            .description("The whole language, with examples. Read it before you write any Wary.")
            .mimeType(MARKDOWN)
            .build(),
        (exchange, request) ->
            ReadResourceResult.builder(
                    List.of(TextResourceContents.builder(URI, text()).mimeType(MARKDOWN).build()))
                .build());
  }

  private static String text() {
    return BundledText.text(LanguageReference.class, "reference.md")
        .replace("{{verbs}}", String.join(" ", Builtins.verbs()));
  }
}
