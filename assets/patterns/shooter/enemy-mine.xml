<!-- A mine's last word: one slow ring. Kill it from afar, where the ring has opened, or leave it be. -->
<bulletml>
  <action label="top">
    <actionRef label="ring">
      <param>8 + $rank * 12</param>
    </actionRef>
  </action>
  <!-- $1 is the number of bullets. -->
  <action label="ring">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>1.15</speed>
      <bullet label="star"/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>1.15</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
