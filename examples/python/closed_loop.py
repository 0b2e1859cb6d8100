"""A closed loop: a careless planner proposes each step, and Wary refuses and mends those that would fail."""

import wary

IDEAS = ["[GRAB] <milk> (1)", "[PUTBACK] <milk> (1) <kitchentable> (1)", "[CLOSE] <fridge> (1)"]

with wary.Env("Apartment", expect=["<milk> on <kitchentable>", "<fridge> is closed"]) as env:
    for idea in IDEAS:
        step = env.step(idea)
        if not step.ok:
            print(f"refused {idea}: {step.message}")
            for line in step.fix if step.fix_replaces else [*step.fix, idea]:
                step = env.step(line)
                print(f"  took {line}")
        print(f"{step.goals_met} of {step.goals} goals met")
    print("done" if step.done else "not done")
