package wary.operations.scripts.dialogue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.runtime.home.script.HouseCondition;

/**
 * What the simulator made of one reply.
 *
 * @param stated the conditions that the model answers for, or null if it gave steps alone
 * @param understood the conditions that the script must meet, besides the author's
 * @param setAside why some of the model's conditions do not count
 * @param unread why a part of the description still has no condition, if so
 * @param fulfils whether the model's steps meet every condition and keep the rules
 * @param problems what goes back to the model
 */
record Review(
    TaskReply reply,
    @Nullable List<HouseCondition> stated,
    List<HouseCondition> understood,
    List<String> setAside,
    List<String> unread,
    boolean fulfils,
    List<String> problems) {}
