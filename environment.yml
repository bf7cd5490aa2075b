# The Rust kernel is not listed: conda-forge has it, as evcxr, for only some versions and systems.
# notebooks/start fetches it with curl, or takes it from there, or else builds it with this compiler.
name: homefun
channels:
  - conda-forge
dependencies:
  - python=3.12.*
  - jupyterlab=4.6.*
  - jupyterlab_rise=0.43.*
  - nbconvert-core=7.17.*
  - psutil=7.*
  - rust=1.95.*
  - rust-src=1.95.*
  - c-compiler
  - curl
