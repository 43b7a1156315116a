/** Shorthand for the fields that most core documents share. */
import * as fields from "../data/fields.mjs";

export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const number = (initial = null) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial });
export const object = initial => new fields.ObjectField({ initial });
export const reference = () => new fields.DocumentIdField({ readonly: false });

export const identity = () => ({
  _id: new fields.DocumentIdField(),
  flags: new fields.DocumentFlagsField(),
  _stats: new fields.SchemaField({
    ...Object.fromEntries(
      ["coreVersion", "systemId", "systemVersion", "lastModifiedBy", "compendiumSource", "duplicateSource"].map(key => [
        key,
        new fields.StringField({ required: true, nullable: true, blank: false })
      ])
    ),
    createdTime: number(),
    modifiedTime: number()
  })
});

export const named = () => ({ name: new fields.StringField({ required: true, blank: false }) });

export const typed = (cls, initial) => ({
  type: new fields.DocumentTypeField(cls, { initial }),
  system: new fields.TypeDataField(cls)
});

export const filed = () => ({
  folder: new fields.ForeignDocumentField({ documentName: "Folder" }),
  sort: new fields.IntegerSortField(),
  ownership: new fields.DocumentOwnershipField()
});
