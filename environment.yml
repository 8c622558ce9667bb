# conda env create -f environment.yml && conda activate naive-bayes && nbhelpers lab
name: naive-bayes
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - dask-core>=2025.1
  - distributed>=2025.1
  - filelock>=3.16
  - ipykernel>=7.3
  - ipython>=8.30
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyter_client>=8.10
  - jupyterlab>=4.4
  - latex2mathml>=3.77
  - matplotlib-base>=3.10
  - mistune>=3.1
  - nbclient>=0.10
  - nbformat>=5.10
  - numpy>=2.2
  - pandas>=3.0
  - python-calamine>=0.6
  - regex>=2024.11
  - scikit-learn>=1.9
  - scipy>=1.15
  - threadpoolctl>=3.5
  - tqdm>=4.67
  - traitlets>=5.14
  - pip
  - pip:
      - chardet>=7.8
      - fsrs>=6.3
      - genanki>=0.13
      - jupyterlab-deck>=0.2
      - --editable .
