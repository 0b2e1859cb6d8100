package wary.bench;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wary.llm.journal.JsonLinesLog;
import wary.runtime.files.AtomicWriter;
import wary.runtime.files.UnreadableException;

/** The files of one run. Shards may share the folder, since each has files of its own. */
public final class ResultFolder {
  private static final String MANIFEST = "run.json";
  private static final String TRIALS = "trials";
  private static final String TAPE = "tape";
  private static final String EXTENSION = ".jsonl";

  /** The folder has files that a report would replace, and no run that they belong to. */
  public static final class OccupiedException extends IOException {
    private static final long serialVersionUID = 1;

    OccupiedException(String message) {
      super(message);
    }
  }

  private final Path folder;

  public ResultFolder(Path folder) {
    this.folder = folder;
  }

  public ExperimentResults read() throws IOException {
    RunManifest manifest = manifest();
    List<Trial> trials = new ArrayList<>();
    for (Path file : files(TRIALS)) {
      try {
        trials.addAll(JsonLinesLog.read(file, Trial.FORMAT, Trial.class));
      } catch (IOException e) {
        throw withFileName(file, e);
      }
    }
    return new ExperimentResults(manifest, trials);
  }

  /** Adds the trials of other folders of the same run, and returns the combined results. */
  public ExperimentResults merge(List<ResultFolder> shards) throws IOException {
    List<Trial> incoming = new ArrayList<>();
    RunManifest first = shards.get(0).manifest();
    for (ResultFolder shard : shards) {
      shard.requireSame(first);
      incoming.addAll(shard.read().trials());
    }
    claim(first);
    Set<Long> known =
        read().trials().stream().map(Trial::number).collect(Collectors.toCollection(HashSet::new));
    List<Trial> added = incoming.stream().filter(trial -> known.add(trial.number())).toList();
    if (!added.isEmpty()) {
      try (JsonLinesLog log = openTrials("-merged")) {
        for (Trial trial : added) {
          log.append(trial);
        }
      }
    }
    return read();
  }

  /** Returns whether the folder holds a run on scripts whose settings name no method. */
  public boolean holdsScriptsWithoutMethod() throws IOException {
    if (!Files.exists(folder.resolve(MANIFEST))) {
      return false;
    }
    Experiment.Design design = manifest().design();
    return design.name().equals(Experiment.SCRIPTS)
        && !design.settings().containsKey(RunManifest.METHOD);
  }

  public List<Path> write(ExperimentReport report) throws IOException {
    List<Path> written = new ArrayList<>();
    for (Map.Entry<String, String> file : report.files().entrySet()) {
      written.add(write(file.getKey(), file.getValue()));
    }
    return written;
  }

  /** Refuses a folder that holds no run, but has one of the files that a run would replace. */
  public void requireFreeOf(List<String> names) throws OccupiedException {
    for (String name : names) {
      if (Files.exists(folder.resolve(name)) && !Files.exists(folder.resolve(MANIFEST))) {
        throw new OccupiedException(folder + " has a " + name + " but no " + MANIFEST);
      }
    }
  }

  /** Writes the manifest into a new folder, or checks that an old folder holds the same run. */
  void claim(RunManifest manifest) throws IOException {
    Files.createDirectories(folder);
    if (!Files.exists(folder.resolve(MANIFEST))) {
      requireFreeOf(List.of(ExperimentReport.CSV, ExperimentReport.PAGE, TRIALS + EXTENSION));
      Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
      write(MANIFEST, gson.toJson(RunManifest.FORMAT.stamp(manifest)) + "\n");
    }
    requireSame(manifest);
  }

  JsonLinesLog openTrials(String suffix) throws IOException {
    Path file = folder.resolve(TRIALS + suffix + EXTENSION);
    try {
      return JsonLinesLog.open(file, Trial.FORMAT);
    } catch (IOException e) {
      throw withFileName(file, e);
    }
  }

  Path tape(String suffix) {
    return folder.resolve(TAPE + suffix + EXTENSION);
  }

  List<Path> tapes() throws IOException {
    return files(TAPE);
  }

  private void requireSame(RunManifest wanted) throws IOException {
    Optional<String> difference = manifest().difference(wanted);
    if (difference.isPresent()) {
      String cause = folder + " holds another run (" + difference.get() + ")";
      throw new IOException(cause + "; results are never mixed, so choose another folder");
    }
  }

  private RunManifest manifest() throws IOException {
    Path file = folder.resolve(MANIFEST);
    try {
      return RunManifest.FORMAT.parse(Files.readString(file), RunManifest.class);
    } catch (IOException e) {
      throw withFileName(file, e);
    }
  }

  private List<Path> files(String kind) throws IOException {
    String name = kind + "(-merged|-\\d+-of-\\d+)?\\.jsonl";
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches(name))
          .sorted()
          .toList();
    }
  }

  /** Writes a file atomically, since another shard may be reading it. */
  private Path write(String name, String text) throws IOException {
    return AtomicWriter.write(folder.resolve(name), text);
  }

  private static IOException withFileName(Path file, IOException cause) {
    return new IOException(file + ": " + UnreadableException.describe(cause), cause);
  }
}
