//! What both kinds of solution can answer, so that each verb is written once.

use homefun::*;

pub trait Answers<S> {
    fn table(&self) -> Listing;
    fn layers(&self) -> Layers;
    fn plot(&self, name: &str) -> Result<Picture, Error>;
    fn best_path(&self, state: &S) -> Result<Option<Path<S>>, Error>;
    fn why_stuck(&self, state: &S) -> Result<Option<Stuck>, Error>;
    fn play(&self, state: &S) -> Result<Game<S>, Error>;
    fn filmstrip(&self, path: &Path<S>) -> Result<Picture, Error>;
}

impl<S: State> Answers<S> for Solution<S> {
    fn table(&self) -> Listing {
        self.table()
    }
    fn layers(&self) -> Layers {
        self.layers()
    }
    fn plot(&self, name: &str) -> Result<Picture, Error> {
        self.plot(name)
    }
    fn best_path(&self, state: &S) -> Result<Option<Path<S>>, Error> {
        self.best_path(state)
    }
    fn why_stuck(&self, state: &S) -> Result<Option<Stuck>, Error> {
        self.why_stuck(state)
    }
    fn play(&self, state: &S) -> Result<Game<S>, Error> {
        self.play(state)
    }
    fn filmstrip(&self, path: &Path<S>) -> Result<Picture, Error> {
        self.filmstrip(path)
    }
}

impl<S: State, P: Numbered<State = S>> Answers<S> for NumberedSolution<P> {
    fn table(&self) -> Listing {
        self.table()
    }
    fn layers(&self) -> Layers {
        self.layers()
    }
    fn plot(&self, name: &str) -> Result<Picture, Error> {
        self.plot(name)
    }
    fn best_path(&self, state: &S) -> Result<Option<Path<S>>, Error> {
        self.best_path(state)
    }
    fn why_stuck(&self, state: &S) -> Result<Option<Stuck>, Error> {
        self.why_stuck(state)
    }
    fn play(&self, state: &S) -> Result<Game<S>, Error> {
        self.play(state)
    }
    fn filmstrip(&self, path: &Path<S>) -> Result<Picture, Error> {
        self.filmstrip(path)
    }
}
