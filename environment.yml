# The Rust kernel is not on conda-forge: notebooks/start builds it with this compiler.
name: homefun
channels:
  - conda-forge
dependencies:
  - python=3.12.*
  - jupyterlab=4.6.*
  - jupyterlab_rise=0.43.*
  - nbconvert=7.17.*
  - rust=1.95.*
  - rust-src=1.95.*
  - c-compiler
