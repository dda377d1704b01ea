from cardlib.authoring.definition import Definition
from cardlib.games.hearts import engine, exercises, experiments, practice, scene, search, tips

GAME = Definition(
    engine=engine.Hearts,
    scene=scene.scene,
    tip=tips.tip,
    search=search.Search,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    exercises=exercises.MARKERS,
    texts=("plan", "practice", "experiments", "lab"),
)
