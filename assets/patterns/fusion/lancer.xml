<?xml version="1.0"?>
<!-- Two needles straight down from each gun. Shoot it between volleys, then slide out from under it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>2.4</speed>
          <bullet label="needle"/>
        </fire>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
