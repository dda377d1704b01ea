from cardlib.authoring.definition import Definition
from cardlib.games.war import engine, exercises, experiments, practice, scene, tips

GAME = Definition(
    engine=engine.War,
    scene=scene.scene,
    tip=tips.tip,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    exercises=exercises.MARKERS,
    texts=("plan", "practice", "experiments", "lab"),
)
