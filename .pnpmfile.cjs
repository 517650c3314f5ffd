/** Everything that a package was built from is inside its bundle, so its published manifest does not name it. */
function beforePacking({ devDependencies: _bundled, scripts: _forTheWorkspace, ...published }) {
  return published;
}

module.exports = { hooks: { beforePacking } };
