/** A modal gives the focus back by itself here. */
export const rememberFocus = () => () => {};
