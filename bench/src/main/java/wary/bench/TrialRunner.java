package wary.bench;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import wary.llm.journal.JsonLinesLog;
import wary.llm.model.ModelException;
import wary.llm.model.Usage;
import wary.llm.prompts.Prompts;
import wary.llm.session.ModelSession;
import wary.runtime.files.UnreadableException;
import wary.runtime.unity.UnityException;

/** Runs the trials of one shard that have no result yet, and stores each as it ends. */
public final class TrialRunner {
  /** A listener that is called after each trial, from any thread. */
  public interface Progress {
    void show(int done, int total, Usage used);

    void end();
  }

  private static final int MAX_FAILURES_IN_A_ROW = 5;

  private final Experiment experiment;
  private final List<Experiment.Case> cases;
  private final RunManifest manifest;
  private final ResultFolder folder;
  private final Shard shard;
  private final AtomicReference<@Nullable Throwable> stopCause = new AtomicReference<>();
  private @Nullable ModelException lastFailure;
  private volatile @Nullable ModelException logFailure;
  private int failuresInARow;
  private int done;
  private int total;
  private Usage used = Usage.NONE;

  public TrialRunner(
      Experiment experiment, RunManifest manifest, ResultFolder folder, Shard shard) {
    this.experiment = experiment;
    this.manifest = manifest;
    this.folder = folder;
    this.shard = shard;
    cases = experiment.cases();
  }

  /**
   * Runs the trials, and returns why some are still open, if any are. A trial whose model cannot be
   * asked stays open, since counting it as a failure would blame the method for the network.
   */
  public Optional<ModelException> run(@Nullable ModelSession session, int jobs, Progress progress)
      throws IOException {
    claimFolder(session);
    // Reading a file would release this process's lock on it, so the reading comes first.
    Set<Long> finished =
        folder.read().trials().stream().map(Trial::number).collect(Collectors.toSet());
    try (JsonLinesLog log = folder.openTrials(shard.suffix())) {
      if (session != null) {
        session.resume(folder.tapes(), folder.tape(shard.suffix()));
        session.stopWhen(() -> Optional.ofNullable(logFailure));
      }
      List<Long> inShard =
          LongStream.range(0, manifest.trials()).filter(shard::has).boxed().toList();
      // Trials that an earlier run skipped come last, so that they cannot hold up the rest again.
      long last = inShard.stream().filter(finished::contains).max(Long::compare).orElse(-1L);
      List<Long> open = new ArrayList<>(inShard);
      open.removeAll(finished);
      open.sort(Comparator.comparing(number -> number < last));
      total = inShard.size();
      done = total - open.size();
      progress.show(done, total, used);
      ExecutorService pool = Executors.newFixedThreadPool(jobs);
      try {
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (long number : open) {
          running.add(CompletableFuture.runAsync(() -> runTrial(number, log, progress), pool));
        }
        running.forEach(CompletableFuture::join);
      } finally {
        pool.shutdown();
        progress.end();
      }
    }
    Throwable cause = stopCause.get() == null ? lastFailure : stopCause.get();
    if (cause == null || cause instanceof ModelException) {
      return Optional.ofNullable((ModelException) cause);
    }
    Throwables.throwIfInstanceOf(cause, UnityException.class);
    throw new IllegalStateException(cause);
  }

  /** A run that the first release began goes on with that release's prompts, so none are mixed. */
  private void claimFolder(@Nullable ModelSession session) throws IOException {
    try {
      folder.claim(manifest);
    } catch (IOException refusal) {
      if (session == null) {
        throw refusal;
      }
      Prompts earlier = session.prompts().asInFirstRelease();
      RunManifest released = manifest.withPrompts(earlier);
      if (!hasPromptsOf(released)) {
        throw refusal;
      }
      folder.claim(released);
      session.usePrompts(earlier);
    }
  }

  private boolean hasPromptsOf(RunManifest run) {
    try {
      return folder.read().manifest().prompts().equals(run.prompts());
    } catch (IOException e) {
      return false;
    }
  }

  /** After a stop no trial begins, but those under way finish, since they are being paid for. */
  private void runTrial(long number, JsonLinesLog log, Progress progress) {
    if (stopCause.get() != null) {
      return;
    }
    int index = (int) (number % cases.size());
    int repeat = (int) (number / cases.size()) + 1;
    Experiment.Case trialCase = cases.get(index);
    int seed = manifest.seedOf(trialCase, repeat);
    try {
      Experiment.Outcome outcome = experiment.run(index, seed);
      log.append(Trial.of(number, trialCase, repeat, seed, outcome, manifest.release()));
      synchronized (this) {
        failuresInARow = 0;
        used = used.plus(outcome.usage());
        progress.show(++done, total, used);
      }
    } catch (ModelException e) {
      skip(e);
    } catch (IOException e) {
      // The trials under way could not be stored either. Their replies so far are on the tape.
      String cause = "cannot write to " + log.file() + ": " + UnreadableException.describe(e);
      logFailure = ModelException.badSetup(cause);
      stopCause.set(logFailure);
    } catch (RuntimeException | VirtualMachineError e) {
      stopCause.compareAndSet(null, e);
    }
  }

  /** One failure may be due to its case, but several in a row mean that the server is down. */
  private synchronized void skip(ModelException failure) {
    lastFailure = failure;
    if (failure.kind() == ModelException.Kind.BUDGET_EXHAUSTED
        || failure.kind() == ModelException.Kind.BAD_SETUP
        || ++failuresInARow >= MAX_FAILURES_IN_A_ROW) {
      stopCause.compareAndSet(null, failure);
    }
  }
}
