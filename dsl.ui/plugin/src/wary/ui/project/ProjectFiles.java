package wary.ui.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import wary.ui.documents.DocumentRegistry;

/** Holds the workspace's Wary files, and what each was last checked against. It is thread-safe. */
final class ProjectFiles {
  /**
   * What a file's markers rest on. It is compared by identity, so that the result of a check cannot
   * overwrite a change that came while the check ran.
   */
  static final class Basis {
    private final Map<Path, String> stamps;
    private final int serverStart;

    Basis(Map<Path, String> stamps, int serverStart) {
      this.stamps = stamps;
      this.serverStart = serverStart;
    }

    /** Returns the file itself, and the files that it imports or reads. */
    Set<Path> files() {
      return stamps.keySet();
    }

    private boolean holds(FileStamps now) {
      return serverStart == DocumentRegistry.server().starts()
          && stamps.entrySet().stream()
              .allMatch(was -> now.of(was.getKey()).equals(was.getValue()));
    }
  }

  record Due(IFile file, Basis basis) {}

  private static final int NEVER = -1;

  private final Map<IFile, Basis> bases = new ConcurrentHashMap<>();

  boolean isEmpty() {
    return bases.isEmpty();
  }

  /** Adds the file, or makes it due for another check. */
  void invalidate(IFile file) {
    bases.compute(file, (same, old) -> new Basis(old == null ? Map.of() : old.stamps, NEVER));
  }

  void invalidateAll() {
    bases.replaceAll((file, old) -> new Basis(old.stamps, NEVER));
  }

  void remove(IFile file) {
    bases.remove(file);
  }

  /** Returns the closed files whose markers may be out of date, in the order of their names. */
  List<Due> due(FileStamps now) {
    return bases.entrySet().stream()
        .filter(each -> DocumentRegistry.of(each.getKey()).isEmpty() && !each.getValue().holds(now))
        .map(each -> new Due(each.getKey(), each.getValue()))
        .sorted(Comparator.comparing(due -> due.file.getFullPath().toString()))
        .toList();
  }

  /** Records a check. If the file was changed or removed meanwhile, it does nothing. */
  boolean settle(Due checked, Basis basis) {
    return bases.replace(checked.file, checked.basis, basis);
  }
}
