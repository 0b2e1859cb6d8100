package wary.cli.mcp;

import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wary.cli.terminal.InputFiles;
import wary.dsl.document.FileAccess;
import wary.dsl.document.SourceDocument;
import wary.dsl.importers.virtualhome.TextScriptReader;
import wary.runtime.files.TextFile;
import wary.runtime.files.UnreadableException;
import wary.runtime.text.English;
import wary.runtime.text.SourceText;

/**
 * The folders that a call may use. Every path that a call names goes through here.
 *
 * @param folders the server's own, and then the client's roots
 */
record Workspace(List<Path> folders) {

  static Workspace of(Path started, List<String> rootUris) {
    // Some clients start servers at the top of the disk, which nobody means to open to an agent.
    Stream<Path> own = Stream.of(FileAccess.identity(started)).filter(at -> at.getParent() != null);
    Stream<Path> roots = rootUris.stream().flatMap(uri -> folderAt(uri).stream());
    return new Workspace(Stream.concat(own, roots).distinct().toList());
  }

  private static Optional<Path> folderAt(String uri) {
    try {
      return uri.startsWith("file:")
          ? Optional.of(FileAccess.identity(Path.of(URI.create(uri))))
          : Optional.empty();
    } catch (IllegalArgumentException notOnThisDisk) {
      return Optional.empty();
    }
  }

  /** Returns the access that keeps a document's imports, graphs and photos in these folders. */
  FileAccess files() {
    return new FileAccess(Map.of(), folders);
  }

  /** Finds a path. A relative one is taken from the first folder that has it. */
  Path resolve(String name) throws UnreadableException {
    Path given = InputFiles.path(name);
    List<Path> allowed =
        folders.stream().map(folder -> folder.resolve(given)).filter(files()::allows).toList();
    if (allowed.isEmpty()) {
      throw new UnreadableException(
          folders.isEmpty()
              ? "this server has no folder; pass text, or have the user start it with --folder"
              : "it is outside the folders that this server may use: "
                  + English.all(folders.stream().map(Path::toString).toList()));
    }
    return allowed.stream().filter(Files::exists).findFirst().orElse(allowed.get(0));
  }

  /** Returns the name itself or, for a folder, the documents that the command would take. */
  List<String> expand(String name) throws UnreadableException {
    Path path = resolve(name);
    if (!Files.isDirectory(path)) {
      return List.of(name);
    }
    // What could not be read stays in the list, so that loading it reports the cause.
    List<String> found = new ArrayList<>();
    found.addAll(
        InputFiles.expand(
            path.toString(),
            (file, cause) -> found.add(file),
            passedOver -> {
              if (!files().allows(Path.of(passedOver))) {
                found.add(passedOver);
              }
            }));
    return found.stream()
        .map(file -> Path.of(name).resolve(path.relativize(Path.of(file))).toString())
        .sorted()
        .toList();
  }

  InputFiles.Loaded load(String name) throws UnreadableException {
    // The path is absolute, so it is never the dash that stands for standard input.
    InputFiles.Loaded read =
        InputFiles.load(resolve(name).toString(), InputStream.nullInputStream());
    SourceDocument input = read.input();
    return new InputFiles.Loaded(
        new SourceDocument(name, input.file(), input.folder(), input.source()),
        read.stored(),
        read.isTextScript());
  }

  /** Takes a text as the command takes standard input. Its imports start from the first folder. */
  InputFiles.Loaded hold(String text) {
    Path folder = folders.isEmpty() ? null : folders.get(0);
    return new InputFiles.Loaded(
        new SourceDocument(InputFiles.STANDARD_INPUT, null, folder, new SourceText(text)),
        new TextFile(text, StandardCharsets.UTF_8, false),
        TextScriptReader.looksLikeScript(text));
  }
}
