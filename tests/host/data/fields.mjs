/** `foundry.data.fields` */
export { DataField } from "./field.mjs";
export * from "./scalar-fields.mjs";
export {
  ArrayField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField
} from "./container-fields.mjs";
export * from "./document-fields.mjs";
