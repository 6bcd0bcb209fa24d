import { expect, it } from 'vitest';
import { withoutNames } from './name-mask';

it.each([
  ['Ada Lovelace', '/* by ADA\n   lovelace */', '/* by …\n   … */'],
  ['Ada Lovelace', 'ada-notes.tf ada_vpc adaVpc myAda ada2', '…-notes.tf …_vpc …Vpc my… …2'],
  ['Ada Lovelace', 'owner = "adalovelace" # alovelace@example.com', 'owner = "…" # a…@example.com'],
  ['AdaLovelace', '# Ada here', '# … here'],
  ['Ada', '# Adaが書いた', '# …が書いた'],
  ['Sam (2)', '"sam" = 2', '"…" = 2'],
  ['田中 太郎', '# 田中太郎が書きました。田中です', '# …が書きました。…です'],
  ['山田太郎', '# 山田です。太郎 山田 太郎', '# …です。… … …'],
  ['李明', '# 小李的代码', '# 小…的代码'],
  ['ヤマダ', '# ﾔﾏﾀﾞです', '# …です'],
  ['김민수', '# 민수가 작성', '# …가 작성'],
  ['José Müller', '# MULLER, jose, Jose\u0301 ｊｏｓé', '# …, …, … …'],
  ['Иван', '# код Ивана', '# код …а'],
  ["Seán O'Brien", '# obrien, sean', '# …, …'],
  ['a.b+(c)', '# a.b+(c) axb', '# … axb'],
  ['4711', '# 4711', '# …'],
])('masks %s in %s', (name, text, masked) => {
  expect(withoutNames(text, [name])).toBe(masked);
});

it.each([
  ['Ada', 'metadata adapter canada'],
  ['Stan Bo', 'aws_instance bool'],
  ['J. K. Smith', 'for k, j in var.zones'],
  ['', 'anything\r\n'],
])('leaves the words that %s is only a chance part of', (name, text) => {
  expect(withoutNames(text, [name])).toBe(text);
});
