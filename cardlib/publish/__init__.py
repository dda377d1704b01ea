"""Building the notebooks, and serving them: the Voila template, JupyterLab and Binder."""
