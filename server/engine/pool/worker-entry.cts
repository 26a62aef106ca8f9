// Piscina loads this with require(). Node aborts the whole process if a thread is stopped while
// require() is linking an ES module, as happens when the server stops just after it starts.
module.exports = import('./worker.ts').then((worker) => worker.default);
