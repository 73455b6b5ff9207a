// The build turns this import into minified text.

declare module "*.css" {
  const text: string;
  export default text;
}
