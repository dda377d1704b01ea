from cardlib.authoring.definition import Definition
from cardlib.games.big_or_small import engine, exercises, experiments, practice, scene, tips

GAME = Definition(
    engine=engine.BigOrSmall,
    scene=scene.scene,
    tip=tips.tip,
    odds=tips.odds,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    exercises=exercises.MARKERS,
    texts=("plan", "practice", "experiments", "lab"),
)
