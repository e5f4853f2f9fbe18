<?xml version="1.0"?>
<!-- A mine's last word: one slow ring. Kill it high up, so that the ring has opened when it arrives. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">22.5</direction>
      <speed>1.2</speed>
      <bullet label="star"/>
    </fire>
    <repeat>
      <times>7</times>
      <action>
        <fire>
          <direction type="sequence">45</direction>
          <speed>1.2</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
