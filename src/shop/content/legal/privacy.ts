/** The information that article 13 of the GDPR asks for. */
export const PRIVACY_SK = `
<p>Tu sa dozviete, aké osobné údaje obchod {shop.name} spracúva, prečo a ako dlho. Riadime sa nariadením (EÚ) 2016/679 (GDPR) a zákonom č. 18/2018 Z. z. o ochrane osobných údajov.</p>
<h2>Prevádzkovateľ</h2>
<p>{company.details}</p>
<h2>Čo spracúvame a prečo</h2>
<ul>
<li><strong>Objednávky, vrátenia a reklamácie.</strong> Meno, adresu, e-mail, telefón a údaje o nákupe a platbe potrebujeme na plnenie zmluvy; bez nich ju nevieme uzavrieť. Uchovávame ich, kým možno zo zmluvy uplatniť nároky.</li>
<li><strong>Účtovníctvo a dane.</strong> Faktúry musíme zo zákona uchovávať 10 rokov.</li>
<li><strong>Zákaznícky účet.</strong> Údaje, ktoré si v ňom uložíte, spracúvame na základe zmluvy, kým účet nezrušíte.</li>
<li><strong>Recenzie, novinky a dotazníky spokojnosti.</strong> Údaje spracúvame s vaším súhlasom, kým ho neodvoláte. Doklad o súhlase s novinkami uchovávame ešte 4 roky.</li>
<li><strong>Pripomienka košíka.</strong> Odberateľom noviniek a zákazníkom do roka od nákupu môžeme e-mailom raz pripomenúť nedokončený nákup. U zákazníkov ide o náš oprávnený záujem; odmietnuť to môžete v objednávke aj v každej pripomienke.</li>
<li><strong>Bezpečnosť obchodu.</strong> IP adresu krátkodobo používame na obranu pred zneužitím, čo je náš oprávnený záujem.</li>
</ul>
<h2>Kto údaje dostane</h2>
<p>V nevyhnutnom rozsahu dopravca a poskytovateľ platby, ktorých si vyberiete, naši dodávatelia hostingu, e-mailu a účtovníctva, ako aj úrady, ak to prikazuje zákon. Údaje nepredávame a nerobíme o vás automatizované rozhodnutia s právnymi účinkami.</p>
<h2>Cookies a úložisko prehliadača</h2>
<p>Bez súhlasu ukladáme len to, čo treba na funkcie, ktoré používate: košík, prihlásenie, obľúbené položky, zvolený vzhľad a údaj o tom, ktoré oznamy ste už videli. Meranie návštevnosti a reklamné nástroje zapíname len s vaším súhlasom; ich poskytovateľov uvádza Nastavenie cookies v pätičke, kde súhlas aj odvoláte. Ak tovar vložíte do košíka na stránke otvorenej z našej kampane, jej názov si z oprávneného záujmu poznačíme k objednávke. Mapa a video sa od svojich poskytovateľov načítajú, až keď ich otvoríte.</p>
<h2>Vaše práva</h2>
<p>Máte právo na prístup k údajom, na ich opravu, vymazanie a prenosnosť a na obmedzenie spracúvania. Proti spracúvaniu z oprávneného záujmu a proti priamemu marketingu môžete namietať. Súhlas môžete kedykoľvek odvolať. Napíšte na {shop.email}; odpovieme do jedného mesiaca. Údaje, ktoré musíme uchovávať zo zákona, vymazať nemôžeme.</p>
<p>Sťažnosť môžete podať Úradu na ochranu osobných údajov Slovenskej republiky (<a href="https://dataprotection.gov.sk">dataprotection.gov.sk</a>).</p>`;

export const PRIVACY_CS = `
<p>Zde se dozvíte, jaké osobní údaje obchod {shop.name} zpracovává, proč a jak dlouho. Řídíme se nařízením (EU) 2016/679 (GDPR) a slovenským zákonem č. 18/2018 Z. z. o ochraně osobních údajů.</p>
<h2>Správce</h2>
<p>{company.details}</p>
<h2>Co zpracováváme a proč</h2>
<ul>
<li><strong>Objednávky, vrácení a reklamace.</strong> Jméno, adresu, e-mail, telefon a údaje o nákupu a platbě potřebujeme k plnění smlouvy; bez nich ji nemůžeme uzavřít. Uchováváme je, dokud lze ze smlouvy uplatnit nároky.</li>
<li><strong>Účetnictví a daně.</strong> Faktury musíme ze zákona uchovávat 10 let.</li>
<li><strong>Zákaznický účet.</strong> Údaje, které si v něm uložíte, zpracováváme na základě smlouvy, dokud účet nezrušíte.</li>
<li><strong>Recenze, novinky a dotazníky spokojenosti.</strong> Údaje zpracováváme s vaším souhlasem, dokud jej neodvoláte. Doklad o souhlasu s novinkami uchováváme ještě 4 roky.</li>
<li><strong>Připomínka košíku.</strong> Odběratelům novinek a zákazníkům do roka od nákupu můžeme e-mailem jednou připomenout nedokončený nákup. U zákazníků jde o náš oprávněný zájem; odmítnout to můžete v objednávce i v každé připomínce.</li>
<li><strong>Bezpečnost obchodu.</strong> IP adresu krátkodobě používáme k obraně před zneužitím, což je náš oprávněný zájem.</li>
</ul>
<h2>Kdo údaje dostane</h2>
<p>V nezbytném rozsahu dopravce a poskytovatel platby, které si vyberete, naši dodavatelé hostingu, e-mailu a účetnictví a také úřady, pokud to ukládá zákon. Údaje neprodáváme a neděláme o vás automatizovaná rozhodnutí s právními účinky.</p>
<h2>Cookies a úložiště prohlížeče</h2>
<p>Bez souhlasu ukládáme jen to, co je třeba pro funkce, které používáte: košík, přihlášení, oblíbené položky, zvolený vzhled a údaj o tom, která oznámení jste už viděli. Měření návštěvnosti a reklamní nástroje zapínáme jen s vaším souhlasem; jejich poskytovatele uvádí Nastavení cookies v patičce, kde souhlas také odvoláte. Vložíte-li zboží do košíku na stránce otevřené z naší kampaně, poznamenáme si její název z oprávněného zájmu k objednávce. Mapa a video se od svých poskytovatelů načtou, až když je otevřete.</p>
<h2>Vaše práva</h2>
<p>Máte právo na přístup k údajům, na jejich opravu, výmaz a přenositelnost a na omezení zpracování. Proti zpracování z oprávněného zájmu a proti přímému marketingu můžete vznést námitku. Souhlas můžete kdykoli odvolat. Napište na {shop.email}; odpovíme do jednoho měsíce. Údaje, které musíme uchovávat ze zákona, vymazat nemůžeme.</p>
<p>Stížnost můžete podat Úřadu pro ochranu osobních údajů (<a href="https://uoou.gov.cz">uoou.gov.cz</a>) nebo jeho slovenskému protějšku (<a href="https://dataprotection.gov.sk">dataprotection.gov.sk</a>).</p>`;
