// build.mjs bundles these as their text.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.hpp" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
