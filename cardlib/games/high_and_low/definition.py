from cardlib.authoring.definition import Definition
from cardlib.games.high_and_low import engine, exercises, experiments, practice, scene, tips

GAME = Definition(
    engine=engine.HighAndLow,
    scene=scene.scene,
    tip=tips.tip,
    odds=tips.odds,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    exercises=exercises.MARKERS,
    texts=("plan", "practice", "experiments", "lab"),
)
